#!/usr/bin/env bash
# Runs mazeink --check --report, adds the report to the job's summary, and exits as mazeink did.
# The action's inputs arrive as variables, and are never read as shell code.
set -euo pipefail

words=("$COMMAND" "--output=$OUTPUT" --check "--report=$REPORT")
add_lines() {
    local line
    while IFS= read -r line; do
        if [ -n "$line" ]; then words+=("$line"); fi
    done <<< "$1"
}
add_lines "$FLAGS"
if [ -n "$FILES" ]; then
    words+=(--)
    add_lines "$FILES"
fi

# A run that is refused writes no report, and an earlier one must not be shown in its place.
rm -f -- "$REPORT/report.md"
status=0
mazeink "${words[@]}" || status=$?
if [ -f "$REPORT/report.md" ]; then
    # A summary cannot show the pictures in the report's folder, so their tables are left out.
    grep -v '^|' < "$REPORT/report.md" >> "$GITHUB_STEP_SUMMARY"
fi
exit "$status"
