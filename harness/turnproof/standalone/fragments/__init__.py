"""The pieces that a bug report's script is made of. A server's maintainer reads them there, without the rest.

`source.py` copies into a script only the definitions that it uses, by their names. So no two definitions here share a
name, and they import nothing but each other and the standard library of Python 3.10. Module docstrings are not copied.

A check is named after the problem that it looks for. It describes that problem, or returns None if all is well.
A function named `require_...` raises `CannotTest` where the server's setup keeps the script from telling.
"""
