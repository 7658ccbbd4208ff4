"""Cards imposed on paper."""
