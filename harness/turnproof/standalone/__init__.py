"""A finding as one Python file that needs only the standard library, and exits with 1 while the bug is there.

`steps.py` turns the recorded traffic into the script's turns. `choosing/` proposes checks for the finding, and
`scripts.py` takes the first that shows the bug in that traffic. `source.py` writes it all out, with the definitions
from `fragments/` that it uses.
"""

from turnproof.standalone.scripts import script_for

__all__ = ["script_for"]
