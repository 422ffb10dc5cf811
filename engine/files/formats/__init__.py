"""Every kind of file that players bring, told apart by its content and never by its name."""

from engine.files.formats.reading import MAX_FILE_BYTES, parse_any, read_any

__all__ = ["MAX_FILE_BYTES", "parse_any", "read_any"]
