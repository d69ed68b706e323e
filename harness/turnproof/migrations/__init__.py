"""All that turnproof knows of the files that release 0.1.0 wrote. The loader of each kind of file calls in here.

| Module           | What release 0.1.0 did                                                      |
|------------------|-----------------------------------------------------------------------------|
| `reports`        | A report had no causes, and told some facts only in words or in traffic.    |
| `known_failures` | An entry's `cause` was a subject, or the first words of the server's error. |
| `split_rules`    | Some findings were reported under another rule.                             |
| `cassettes`      | One incident was told only in words.                                        |
| `scenarios`      | A cassette named its scenario, and did not hold it.                         |

`tests/released/` has files that it really wrote.
"""
