"""Discord's limits on what a bot sends."""


def _component_faults(rows):
    ids = []
    if len(rows) > 5:
        yield "more than 5 rows"
    for row in rows:
        if not 1 <= len(row["components"]) <= 5:
            yield "a row needs 1 to 5 controls"
        for control in row["components"]:
            if "url" in control:
                if len(control["url"]) > 512 or len(control["label"]) > 80:
                    yield f"address or label too long: {control}"
                continue
            ids.append(control["custom_id"])
            if not 1 <= len(control["custom_id"]) <= 100 or len(control.get("label", "")) > 80:
                yield f"id or label too long: {control}"
            options = control.get("options")
            if options is not None and not 1 <= len(options) <= 25:
                yield "a menu needs 1 to 25 options"
            for option in options or ():
                if any(
                    len(option.get(key) or "") > 100 for key in ("label", "value", "description")
                ):
                    yield f"option too long: {option}"
    if len(set(ids)) < len(ids):
        yield f"a custom id repeats: {ids}"


def _form_faults(form):
    labels = [form["title"], *(field["label"] for field in form["components"])]
    if len(form["custom_id"]) > 100 or not 2 <= len(labels) <= 6 or max(map(len, labels)) > 45:
        yield f"a form's id, title or labels: {form}"


def _command_faults(command):
    # A context menu has no description.
    if len(command["name"]) > 32 or not 1 <= len(command.get("description", "-")) <= 100:
        yield f"name or description of {command['name']}"
    if len(command.get("options", ())) > 25 or len(command.get("choices", ())) > 25:
        yield f"too many options or choices in {command['name']}"
    for option in command.get("options", ()):
        yield from _command_faults(option)


def faults(path, body, file_sizes):
    """What Discord would refuse in this request, or what could ping the wrong people."""
    if path.endswith("/commands"):
        return [fault for command in body or () for fault in _command_faults(command)]
    body = body or {}
    data = (body.get("data") or {}) if path.endswith("/callback") else body
    if "title" in data:
        return list(_form_faults(data))
    found = list(_component_faults(data.get("components") or []))
    choices = data.get("choices", [])
    if len(choices) > 25 or any(max(len(c["name"]), len(str(c["value"]))) > 100 for c in choices):
        found.append("too many or too long autocomplete choices")
    if len(data.get("content") or "") > 2000 or len(str(data.get("nonce", ""))) > 25:
        found.append("content or nonce too long")
    if data.get("content") and data.get("allowed_mentions", {"parse": "default"}).get("parse"):
        found.append("mentions are not restricted")
    if any(len(file.get("description") or "") > 1024 for file in data.get("attachments") or ()):
        found.append("alt text too long")
    if path.endswith("/threads") and not 1 <= len(data["name"]) <= 100:
        found.append("a thread's name needs 1 to 100 characters")
    if len(file_sizes) > 10 or any(size > 10 * 2**20 for size in file_sizes):
        found.append("files too many or too big")
    return found
