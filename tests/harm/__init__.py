"""Measuring what each planted fault of the test gateway does to each real client."""
