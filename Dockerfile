FROM python:3.11-slim

COPY . /src
RUN cd /src && pip install --no-cache-dir -c constraints.txt ".[ocr]" && rm -r /src \
    && cd / && ksdiag diagnose --text "builds the search index" > /dev/null \
    && useradd --create-home --uid 10001 ksdiag && install -d -o ksdiag -m 700 /data

USER 10001
WORKDIR /home/ksdiag
ENV KSDIAG_DATA_DIR=/data KSDIAG_HOST=0.0.0.0 PORT=8080
VOLUME /data
EXPOSE 8080
CMD ["ksdiag", "serve"]
