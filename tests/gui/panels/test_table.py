from core.document.examples import example
from tests.gui.panels.textbook import HOUSES


def test_the_rows_are_listed_in_order_in_the_units_of_their_headings(look):
    picture = look("table", example("portland"))
    heights = [picture.row("Size (1000 ft²)", "Price ($1000)")]
    heights += [picture.row(f"{size / 1000:g}", f"{price / 1000:g}") for size, _, price in HOUSES[:5]]
    assert None not in heights and heights == sorted(heights)


def test_other_data_replaces_the_cells(look):
    assert look("table", example("four-houses")).row("1500", "290")
    picture = look("table", example("two-points"))
    assert picture.row("2", "500") and not picture.find("290")
