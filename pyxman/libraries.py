"""Every library that the game uses on a desktop, listed for `pyxel app2exe`. It is never run.

That command finds them by following imports, once for every chain of folders that leads to a
file, which for this game takes minutes. So main.py shows it this list, and hides the game.
"""

# ruff: noqa: F401
import asyncio
import atexit
import base64
import bisect
import collections
import collections.abc
import contextlib
import csv
import ctypes
import dataclasses
import difflib
import enum
import fcntl
import functools
import gc
import heapq
import importlib
import io
import itertools
import json
import math
import msvcrt
import os
import pathlib
import re
import string
import struct
import sys
import tempfile
import textwrap
import time
import tomllib
import typing
import unicodedata
import xml.etree
import zlib

import pyxel
