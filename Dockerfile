FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/sixmax && /opt/sixmax/bin/pip install --no-cache-dir /source

FROM python:3.12-slim
COPY --from=build /opt/sixmax /opt/sixmax
# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --create-home sixmax && install -d -o sixmax -g sixmax -m 700 /data
USER 10001
ENV PATH=/opt/sixmax/bin:$PATH SIXMAX_HOME=/data PYTHONUNBUFFERED=1 OPENBLAS_NUM_THREADS=1
VOLUME /data
EXPOSE 4061
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 4061); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["sixmax"]
CMD ["serve", "--bind", "0.0.0.0"]
