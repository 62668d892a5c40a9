# Copy this to .github/workflows/grade.yml in your PRIVATE course repository. See docs/ci.md.
name: Grade
run-name: Grade ${{ inputs.repository }}

on:
  workflow_dispatch:
    inputs:
      repository:
        description: The student's repository, as OWNER/NAME
        required: true
      ref:
        description: The branch, tag or commit. Default, the repository's default branch
        required: false

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - name: Check out the course
        uses: actions/checkout@v5
        with:
          path: course
          persist-credentials: false

      - name: Check out the student's work
        uses: actions/checkout@v5
        with:
          repository: ${{ inputs.repository }}
          ref: ${{ inputs.ref }}
          token: ${{ secrets.STUDENT_REPOSITORIES_TOKEN }}
          path: submission
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"

      - name: Install polygrade
        working-directory: course
        env:
          POLYGRADE: ${{ vars.POLYGRADE || './engine-only' }}
        run: python -m pip install "$POLYGRADE"

      # polygrade adds the score table to the job summary. The step fails if points were lost.
      - name: Grade
        working-directory: course
        run: |
          # The log quotes the student's text, which must not be taken for commands to the runner.
          resume="$(python -c 'import secrets; print(secrets.token_hex())')"
          echo "::stop-commands::$resume"
          trap 'echo "::$resume::"' EXIT
          pytest autograder --submission=../submission
