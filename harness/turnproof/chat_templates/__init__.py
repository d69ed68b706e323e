"""Judging a bare chat template, with no server.

1. `finding.py` finds the templates of a file or a model's folder, and `gguf.py` reads those of a GGUF.
2. `sandbox.py` renders one, in a process of its own that runs `renderer.py`.
3. `inputs.py` finds the form in which the template takes its messages, and whether it has a tool syntax at all.
4. `link.py` stands in for an engine around the template. The scripted client plays cases through it, and the judge
   reads their transcripts as it would an engine's.
5. `check.py` chooses those cases and has their findings diagnosed. `syntaxes.py` tells which parsers read the
   template's calls, and `summary.py` words the result.
"""
