"""A few inputs of each fuzzer, so that none falls behind the code that it tries."""

import sys

import pytest

if sys.platform != "linux":
    pytest.skip("the harness needs Linux", allow_module_level=True)

from tests.fuzz import code_files, expressions, printouts, saved_files, tables


@pytest.mark.parametrize("seed", range(4))
def test_the_first_inputs_give_a_result_or_a_refusal(seed, tmp_path):
    path = tmp_path / "input"
    expressions.check(expressions.make(seed))
    printouts.check(printouts.make(seed))
    code_files.check(code_files.make(tmp_path, seed))
    saved_files.check(saved_files.make(path, seed))
    tables.check(path, tables.make(path, seed))
