FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/mehfil && /opt/mehfil/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/mehfil /opt/mehfil
RUN useradd --system mehfil && install -d -o mehfil /data
USER mehfil
ENV PATH=/opt/mehfil/bin:$PATH MEHFIL_DB=/data/mehfil.db MEHFIL_PORT=7777
VOLUME /data
EXPOSE 7777
HEALTHCHECK CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$MEHFIL_PORT/healthz')"
ENTRYPOINT ["mehfil"]
CMD ["serve"]
