site_name: opsmith
site_description: A small, fast, typed tensor library with PyTorch's API
site_dir: build/site
use_directory_urls: false
hooks: [scripts/site_hooks.py]
watch: [generated/docs]
validation:
  anchors: warn
  unrecognized_links: warn
theme:
  name: material
  font: false
  features: [content.code.copy, search.highlight]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default}
    - {media: "(prefers-color-scheme: dark)", scheme: slate}
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}
nav: # The hook adds the op reference.
  - index.md
  - installing.md
  - from-pytorch.md
  - compatibility.md
  - Using it:
      - training.md
      - optimizers.md
      - recurrent.md
      - data.md
      - distributed.md
      - files.md
      - torchscript.md
      - tracing.md
      - mxnet.md
      - cuda.md
      - c-api.md
  - Adding ops:
      - own-ops.md
      - schema.md
      - mxnet-schema.md
  - Inside:
      - architecture.md
      - performance.md
      - accuracy.md
      - reliability.md
