"""The room in which a finished match or an upload is reviewed, alone or together."""
