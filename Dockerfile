FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/mesa && /opt/mesa/bin/pip install --no-cache-dir --prefer-binary /source

FROM python:3.11-slim-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends stockfish && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1000 mesa && install -d -o mesa -g mesa -m 700 /data
COPY --from=build /opt/mesa /opt/mesa
ENV PATH=/opt/mesa/bin:$PATH MESA_DATA_DIR=/data PYTHONUNBUFFERED=1
USER mesa
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["mesa"]
CMD ["serve", "--host", "0.0.0.0"]
