"""Reads mazes from pixels. The browser or Pillow decodes; everything else happens here."""
