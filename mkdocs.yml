site_name: xenogym
site_description: Board games of people against aliens, as reinforcement-learning environments
site_dir: build/site
use_directory_urls: false  # The pages then open from disk too.
hooks: [docs/hooks.py]
exclude_docs: |
  *.py
  __pycache__/

theme:
  name: material
  font: false  # Its fonts would come from another host.
  features: [content.code.copy, navigation.footer, navigation.tabs, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: blue grey
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: blue grey
extra_css: [site.css]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            allow_inspection: false
            extensions: ["docs/public_names.py:AsMarkdown"]
            docstring_options: {returns_multiple_items: false, returns_named_value: false}
            docstring_section_style: list
            filters: ["!^_"]
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

# docs/hooks.py adds a page for each public package to the section Reference. The pages under
# repository/ are files from outside docs/.
nav:
  - Start:
      - index.md
      - installing.md
      - concepts.md
      - glossary.md
      - repository/CHANGELOG.md
  - Tutorials:
      - tutorials/first-agent.md
      - tutorials/own-trainer.md
      - designing.md
      - tutorials/new-game.md
  - Games:
      - Escape:
          - escape.md
          - Zones: zones.md
      - Aliens (1989):
          - aliens1989.md
          - The Expansion: aliens1989-expansion.md
          - Data files: aliens1989-files.md
      - Another Glorious Day:
          - glorious_day.md
          - Data files: glorious_day-files.md
      - Alone:
          - alone.md
          - Data files: alone-files.md
      - XCOM:
          - xcom.md
          - Data files: xcom-files.md
  - Guides:
      - Agents and environments:
          - python.md
          - agents.md
          - multi-agent.md
          - language-models.md
      - Training:
          - training.md
          - policies.md
          - sweeps.md
          - datasets.md
          - export.md
      - Measuring:
          - evaluation.md
          - scores.md
          - studies.md
          - speed.md
      - Playing and hosting:
          - playing.md
          - hosting.md
      - adding-a-game.md
  - Reference:
      - commands.md
      - api.md
  - Contributing:
      - repository/CONTRIBUTING.md
      - architecture.md
      - development.md
