"""What the rest of the game needs of storage, beyond its public names. Not public."""

from ._autosave import Autosave
from ._files import cause_of
from ._folders import Folders
from ._house_rules import HouseRulesError, HouseRulesFolder, UnknownRulesError, find_rules
from ._library import Library, LibraryError
from ._recovery import what_is_left
from ._settings import PERSON, Chair, Settings, SettingsFile, house_key
from ._statistics import Statistics, Tally
from ._summary import Entry
