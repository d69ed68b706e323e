"""The pieces that a bug report's script is made of.

`source.py` copies into a script only the definitions that it uses, by their names. So no two definitions here share a
name, and they import nothing but each other and the standard library of Python 3.10.

A check returns what it got if that is wrong, and None if all is well.
"""
