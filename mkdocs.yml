site_name: whenwhere
site_dir: build/site
strict: true
use_directory_urls: false # So that the site also opens from disk.
hooks: [docs/tools/hooks.py]
exclude_docs: /tools/
not_in_nav: |
  *.*.md
  LICENSE.md
  /recipes/
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
theme:
  name: readthedocs
  highlightjs: false # It would be fetched from another site.
  navigation_depth: 2
extra_css: [style.css]

nav:
  - Overview: index.md
  - Tutorials:
      - From a camera to your phone: tutorials/camera-alert.md
      - From a prompt to a model: tutorials/from-a-prompt.md
      - From labels to a report: tutorials/own-classes.md
      - The layers in PyTorch: tutorials/layers.md
  - Guides:
      - guides/detecting.md
      - guides/searching.md
      - guides/cameras.md
      - guides/activities.md
      - guides/training.md
      - guides/scoring.md
  - Reference:
      - reference/installing.md
      - reference/commands.md
      - reference/python.md
      - reference/site-file.md
      - reference/http-api.md
      - reference/formats.md
      - reference/detection.md
      - reference/models.md
      - reference/results.md
      - reference/batches.md
      - reference/training.md
      - reference/activities.md
      - reference/scoring.md
      - reference/networks.md
  - Benchmarks:
      - How we measure: benchmarks/index.md
      - Detection and tracking: benchmarks/detect.md
      - Search: benchmarks/search.md
      - Cameras: benchmarks/cameras.md
      - Activities: benchmarks/activities.md
      - Training: benchmarks/training.md
      - Every command: benchmarks/commands.md
  - Model cards:
      - default: src/whenwhere/models/default/index.md
      - fast: src/whenwhere/models/fast/index.md
      - fall: src/whenwhere/models/fall/index.md
  - About:
      - comparison.md
      - papers.md
      - architecture.md
      - CHANGELOG.md
      - CONTRIBUTING.md
