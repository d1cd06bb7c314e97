#!/usr/bin/env bash
# Runs mazeink --check --report, adds the report to the job's summary, and exits as mazeink did.
# The action's inputs arrive as variables, and are never read as shell code.
set -euo pipefail

# A pull request could fill a folder of the checkout with links, which an upload would follow.
REPORT=${REPORT:-$(mktemp -d "$RUNNER_TEMP/mazeink-report.XXXXXX")/report}
if [ -e "$REPORT" ] || [ -L "$REPORT" ]; then
    echo "error: $REPORT exists already; give the report a new folder, or none" >&2
    exit 2
fi

words=("$COMMAND" ${OUTPUT:+"--output=$OUTPUT"} --check "--report=$REPORT")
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

status=0
mazeink "${words[@]}" || status=$?
if [ -f "$REPORT/report.md" ]; then
    echo "report=$REPORT" >> "$GITHUB_OUTPUT"
    # A summary cannot show the pictures in the report's folder, so their tables are left out.
    grep -v '^|' < "$REPORT/report.md" >> "$GITHUB_STEP_SUMMARY"
fi
exit "$status"
