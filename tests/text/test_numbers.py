"""Each language writes numbers with its own marks."""

import pytest

from shithead.text import use_language, words


@pytest.mark.parametrize(
    ("language", "large", "share"),
    [("en", "12,345.6", "7.5%"), ("de", "12.345,6", "7,5 %"), ("sv", "12 345,6", "7,5 %")],
)
def test_thousands_decimals_and_percentages(language, large, share):
    use_language(language)
    written = words(12345.6, ",.1f"), words(0.075, ".1%")
    assert [" ".join(text.split()) for text in written] == [large, share]
