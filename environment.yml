# What ./x takes from conda-forge when the machine lacks it. Only the missing lines are installed.
channels:
  - conda-forge
dependencies:
  - rust=1.96
  - rust-std-wasm32-unknown-unknown=1.96
  - gxx_linux-64
  - make
  - pkg-config
  - openssl=3
  - zlib=1
  - postgresql=18
  - nodejs=26
  - shellcheck=0.11
  - mailpit=1.30
  - rabbitmq-server=4.2
  - firefox=157
