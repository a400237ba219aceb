"""Pictures into GIF and MP4 files."""
