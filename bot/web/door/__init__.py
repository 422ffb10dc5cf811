"""The way in: links, sign-ins, files and sockets."""
