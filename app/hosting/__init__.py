"""Hosting a game: saving and loading it as JSON, and supplying its dice and draws from outside."""

from xenogym.hosting.host import Host
from xenogym.hosting.requests import Request

__all__ = ["Host", "Request"]
