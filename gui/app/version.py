"""The one place for the version: the wheel, the bundle and the About box all read it."""

VERSION = "2.0.0"
