PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench measure lab wheel

# The platforms whose tokens are set, or else the terminal chat.
run: .venv/installed-ocr
	@$(BIN)/ksdiag serve --or-chat

test: .venv/installed-ocr,dev
	$(BIN)/pytest -q -n 2 --dist loadfile

lint: .venv/installed-ocr,dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-ocr,dev
	$(BIN)/python -m compileall -q adapters bot knowledge
	missed=0; for part in speed load soak; do $(BIN)/python -m benchmarks.$$part || missed=1; done; exit $$missed

# The accuracy figures of docs/measurements.md.
measure: .venv/installed-ocr,dev
	$(BIN)/ksdiag kb eval --no-misses evaluation/cases/held-out.jsonl evaluation/cases/negative-held-out.jsonl
	$(BIN)/ksdiag kb eval --no-misses evaluation/cases/misleading-held-out.jsonl
	$(BIN)/python -m evaluation.burial
	$(BIN)/python -m evaluation.padding
	$(BIN)/python -m evaluation.replies
	$(BIN)/python -m evaluation.lab replay
	$(BIN)/python -m evaluation.screenshots

# Records the fault lab again, as root: `make lab`, or `make lab FAULTS="NAME..."`. See docs/lab.md.
lab: .venv/installed-ocr,dev
	$(BIN)/python -m evaluation.lab record $(FAULTS)

wheel: .venv/installed-ocr,dev
	$(BIN)/python -m build --wheel

.venv/installed-%: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]"
	$(BIN)/python -m compileall -q adapters bot knowledge
	$(BIN)/ksdiag diagnose --text "builds the search index" > /dev/null
	touch $@
