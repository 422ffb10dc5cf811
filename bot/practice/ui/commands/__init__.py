"""Slash commands and clicks: read the request, call a service, answer."""
