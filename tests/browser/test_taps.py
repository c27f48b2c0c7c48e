"""A tap plays what the player meant, once, or nothing."""

from playwright.sync_api import expect

from tests.browser.seating import dealt, moves_of

TAP_AS_SOON_AS_OFFERED = """() => new MutationObserver((_, observer) => {
    const button = document.querySelector('.move.offered[data-slot="bet"]');
    if (!button) return;
    observer.disconnect();
    button.click();
    window.tapped = button.textContent;
}).observe(document.body, {subtree: true, attributes: true, childList: true})"""


def places(phone):
    return [phone.slot(slot).bounding_box() for slot in ("out", "sideshow", "show", "bet")]


def test_a_double_tap_bets_once(room, new_phone):
    me, other = dealt(room)
    phone = new_phone().sit_as(me)
    phone.slot("bet").dblclick()
    other.until(lambda view: view["to_act"] == other.seat)
    other.act("bet")
    expect(phone.slot("bet")).to_be_enabled()
    assert moves_of(me) == [("bet", 10)]
    assert not phone.has_shown("toast problem")


def test_a_tap_that_arrives_late_is_not_played_in_the_next_turn(room, new_phone):
    me, other = dealt(room)
    phone, held = new_phone(), []

    def hold_back_actions(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: held.append((server, text)) if '"act"' in text else server.send(text)
        )

    phone.page.route_web_socket("**/ws", hold_back_actions)
    phone.sit_as(me).slot("out").click()
    me.act("bet")
    other.act("bet")
    expect(phone.centre).to_contain_text("40")
    server, late = held[0]
    server.send(late)
    phone.wait_until_shown("toast problem", "")
    assert moves_of(me) == [("bet", 10)]
    assert me.view["to_act"] == me.seat


def test_buttons_keep_their_places_and_a_new_price_cannot_be_tapped_at_once(room, new_phone):
    other, me = dealt(room)
    phone = new_phone().sit_as(me)
    waiting = places(phone)
    phone.page.evaluate(TAP_AS_SOON_AS_OFFERED)
    other.act("bet 20")
    expect(phone.slot("bet")).to_be_enabled()
    assert phone.page.evaluate("window.tapped") == "Blind 20"
    assert moves_of(me) == []
    assert places(phone) == waiting

    me.act("see")
    expect(phone.slot("bet")).to_have_text("Chaal 40")
    assert places(phone) == waiting


def test_stray_taps_do_not_end_blind_play(room, new_phone):
    me, _ = dealt(room)
    phone = new_phone().sit_as(me)
    box = phone.button("See cards").bounding_box()
    for pause_ms in (0, 0, 600, 600):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.page.wait_for_timeout(pause_ms)
    assert moves_of(me) == []
    phone.see()
    assert phone.cards() == set(me.sync()["cards"])


def test_a_typed_amount_is_bet_only_if_it_is_allowed(room, new_phone):
    me, _ = dealt(room, game="turkish", rules={"openers": "any"}, stack=5000)
    phone = new_phone().sit_as(me)
    amount = phone.page.get_by_label("Amount")
    expect(phone.slot("bet")).to_be_enabled()
    for mistake in ("9", "5,000", "1.500", "12,5", "lots"):
        amount.fill(mistake)
        expect(phone.page.get_by_role("alert")).to_have_text("From 10 to 4,990")
        expect(phone.slot("bet")).to_be_disabled()
    amount.fill("१,२५०")
    expect(phone.slot("bet")).to_have_text("Open 1,250")
    phone.move("bet")
    assert moves_of(me) == [("open", 1250)]
