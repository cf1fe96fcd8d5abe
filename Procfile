web: env KSDIAG_HOST=${KSDIAG_HOST:-0.0.0.0} ksdiag serve
