name: mazeink check
description: Fails when committed maze pictures are stale, and puts a report in the job's summary.

inputs:
  output:
    description: The pictures to check, as for -o, such as thumbs/{path}.png; build takes none
    default: ""
  files:
    description: Maze files or folders of them, one on each line
    default: ""
  flags:
    description: More flags, one on each line and without shell quotes, such as --fit=256x256
    default: ""
  command:
    description: render, animate, montage, book or build
    default: render
  report:
    description: A new folder for report.md and the pictures of what changed; unless told, one outside the checkout
    default: ""

outputs:
  report:
    description: The report's folder, to upload
    value: ${{ steps.check.outputs.report }}

runs:
  using: composite
  steps:
    # The program is built from the action's own checkout, so the ref after @ pins both.
    - name: Identify the source
      id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH/../.."
        hash=$(find Cargo.toml Cargo.lock src -type f | LC_ALL=C sort | xargs cat | git hash-object --stdin)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"

    - name: Restore mazeink
      id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/mazeink/bin
        key: mazeink-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    - name: Build mazeink
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH/../.."
        rust=$(sed -n 's/^rust-version = "\([0-9.]*\)".*/\1/p' Cargo.toml)
        rustup toolchain install "$rust" --profile minimal --no-self-update
        cargo "+$rust" install --locked --path . --root "$RUNNER_TEMP/mazeink"

    # Saved before the check, since a job that fails would otherwise save nothing.
    - name: Save mazeink
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/mazeink/bin
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - name: Check the pictures
      id: check
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        FILES: ${{ inputs.files }}
        FLAGS: ${{ inputs.flags }}
        OUTPUT: ${{ inputs.output }}
        REPORT: ${{ inputs.report }}
      run: |
        echo "$RUNNER_TEMP/mazeink/bin" >> "$GITHUB_PATH"
        PATH="$RUNNER_TEMP/mazeink/bin:$PATH" bash "$GITHUB_ACTION_PATH/check.sh"
