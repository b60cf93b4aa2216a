# Untested: this image has never been built. From the checkout: docker build -f deploy/Dockerfile .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN ./x dist

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates libssl3 && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/dist/leadline /usr/local/bin/leadline
USER nobody
ENV LEADLINE_LISTEN=0.0.0.0:3000
EXPOSE 3000
ENTRYPOINT ["leadline"]
CMD ["up"]
