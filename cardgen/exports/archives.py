"""Zip files that have the same bytes for the same contents."""

import zipfile


def add_file(archive: zipfile.ZipFile, name: str, data: bytes, compression: int = zipfile.ZIP_STORED) -> None:
    """With no date, and with fixed file attributes."""
    info = zipfile.ZipInfo(name)
    info.create_system, info.external_attr = 3, 0o100644 << 16
    archive.writestr(info, data, compression)
