import pytest


@pytest.mark.translated_commands
async def test_discord_gets_each_description_in_each_language_and_every_name_in_english(club):
    (synced,) = (r.json for r in club.env.http_requests if r.path.endswith("/commands"))
    move = next(command for command in synced if command["name"] == "move")
    for described in move, move["options"][0]:
        assert set(described["description_localizations"]) == {"el", "ru", "tr"}
        assert described["description"] not in described["description_localizations"].values()
        assert not described.get("name_localizations")
    settings = next(command for command in synced if command["name"] == "settings")
    choices = {c["value"]: c for option in settings["options"] for c in option.get("choices", ())}
    assert choices["dark"]["name_localizations"]["tr"] == "koyu (dark)"
    assert choices["el"]["name"] == "Ελληνικά"
