from bot.web.door import sockets


def test_a_link_signs_one_browser_in_until_it_is_signed_out(demo, monkeypatch):
    (ida,) = demo.people("Ida")
    link = demo.run(lambda: demo.services.sign_ins.link(demo.person(ida), "analysis"))
    window, complaints = demo.window(), []
    window.on("console", lambda said: said.type == "error" and complaints.append(said.text))

    def follow(window):
        page = window.new_page()
        page.goto(link)
        return page

    monkeypatch.setattr(sockets, "MAX_TABS", 1)
    first = follow(window)
    first.locator('[data-place="24"]').wait_for(state="attached")
    assert link.split(".")[-2] not in first.url and not first.evaluate("document.cookie")
    follow(demo.window()).get_by_text("This link has been used").wait_for()

    second = follow(window)
    second.locator('[data-place="24"]').wait_for(state="attached")
    first.get_by_text("too many tabs open").wait_for()
    demo.run(lambda: demo.services.sign_ins.sign_out(ida.id))
    second.get_by_text("You are signed out.").wait_for()
    assert not complaints  # Such as of anything that the policy blocked.
