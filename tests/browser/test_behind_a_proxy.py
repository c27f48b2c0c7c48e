import subprocess

from playwright.sync_api import expect

from tests.browser.phone import HOME_NAME, on_turn
from tests.nginx import nginx
from tests.room import free_port

SELF_SIGN = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"


def test_page_socket_and_invitation_work_behind_https_under_a_sub_path(
    start_room, new_phone, tmp_path
):
    port = free_port()
    public = f"https://{HOME_NAME}:{port}/cards"
    room = start_room("--public-url", public, "--trusted-proxy", "127.0.0.1", rate_limits=True)
    sign = [*SELF_SIGN.split(), "-subj", f"/CN={HOME_NAME}"]
    subprocess.run(sign, cwd=tmp_path, check=True, capture_output=True)
    here = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.org": tmp_path,
        "127.0.0.1:7777": f"127.0.0.1:{room.port}",
    }
    with nginx(tmp_path, "nginx-subpath.conf", port, here):
        host, guest = (new_phone(ignore_https_errors=True) for _ in range(2))
        host.page.goto(public)
        host.press("Open a table for friends")
        host.page.get_by_role("dialog").get_by_label("Your name").fill("Asha")
        host.press("Open the table")
        host.button("Invite").first.click()
        invitation = host.page.get_by_role("textbox", name="Link").input_value()
        assert invitation.startswith(f"{public}/t/")
        host.page.keyboard.press("Escape")
        guest.join(invitation, "Deniz")
        host.slot("start").click()
        on_turn([host, guest]).move("show")
        for phone in (host, guest):
            expect(phone.page.locator(".hand [data-card]")).to_have_count(3)
            phone.page.goto("about:blank")
