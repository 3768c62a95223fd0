"""Filling a tool's form: the picker, and number boxes."""

from playwright.sync_api import expect

from tests.support.reader import go, press


def calculator(tab, slug):
    go(tab, f"games/{slug}/table/")
    for fold in tab.locator(".ts-shelved > summary").all():
        fold.click()
    return tab.locator(f".ts-calculator[data-tool='{slug}.score']")


def test_the_picker_moves_on_from_a_full_hand_and_closes_after_the_last(tab):
    tool, picker = calculator(tab, "sushi-go"), tab.locator("tableside-picker")
    tool.locator(".ts-add").first.click()
    for player, card in ((1, "tempura"), (2, "sashimi")):
        expect(picker.locator(".ts-sheet-head > b")).to_contain_text(f"Player {player}")
        for _ in range(10):
            picker.locator(f".ts-pack [value={card}]").dispatch_event("click")
    expect(picker.locator("dialog")).to_be_hidden()
    expect(tool.locator(".ts-headline")).to_have_text("Player 2 leads with 30 points")


def test_a_double_tap_on_done_reaches_nothing_beneath(tab):
    calculator(tab, "sushi-go").locator(".ts-add").first.click()
    done = tab.locator("tableside-picker [data-close]")
    tab.evaluate("""() => {
        window.tapped = [];
        document.querySelector(".md-container").onclick = ({ target }) => tapped.push(Boolean(target.closest("[data-close]")));
    }""")
    done.dblclick()
    expect(done).to_be_hidden()
    assert tab.evaluate("document.querySelector('.md-container').onclick = null, tapped") == [True]


def test_an_emptied_box_counts_as_none(tab):
    tool = calculator(tab, "coloretto")
    press(tool.locator(".ts-entry").first, "+2 cards: more")
    box = tool.get_by_label("Blue", exact=True).first
    box.fill("3")
    expect(tool.locator(".ts-headline")).to_contain_text(" 8 points")
    box.fill("")
    expect(tool.locator(".ts-headline")).to_contain_text(" 2 points")
    expect(box).to_have_value("")


def test_briscola_asks_for_counts_until_a_card_is_picked(tab):
    pile = calculator(tab, "briscola").locator(".ts-entry").first
    expect(pile.locator("[data-name=counts]")).to_be_visible()
    press(pile, "Add to cards won")
    press(tab.locator("tableside-picker .ts-pack"), "ace of cups")
    tab.keyboard.press("Escape")
    expect(pile.locator("[data-name=counts]")).to_be_hidden()
