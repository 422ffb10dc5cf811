"""The real bot behind a Discord-like browser page. Needs the `demo` extra."""

from bot.demo.session import run_demo

__all__ = ["run_demo"]
