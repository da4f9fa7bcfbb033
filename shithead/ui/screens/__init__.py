"""One screen a module. They reach each other only by name, through the navigator."""
