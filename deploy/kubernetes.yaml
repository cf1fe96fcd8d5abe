# Build and push the image, name it below, and put the settings in a secret:
#   kubectl create secret generic ksdiag --from-env-file=.env
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ksdiag
spec:
  # SQLite needs a block device or a local disk, not NFS.
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 2Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ksdiag
spec:
  # One database and one Telegram poller: the old pod must be gone before the new one starts.
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: ksdiag
  template:
    metadata:
      labels:
        app: ksdiag
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
      containers:
        - name: ksdiag
          image: registry.example.com/ksdiag:0.1.0
          env:
            - {name: KSDIAG_HOST, value: 0.0.0.0}
          envFrom:
            - secretRef:
                name: ksdiag
          ports:
            - name: http
              containerPort: 8080
          # Not /healthz: it fails when one platform is down, and the other must keep working.
          readinessProbe:
            httpGet: {path: /metrics, port: http}
          livenessProbe:
            httpGet: {path: /metrics, port: http}
            initialDelaySeconds: 60
            timeoutSeconds: 5
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 3Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ksdiag
---
apiVersion: v1
kind: Service
metadata:
  name: ksdiag
spec:
  selector:
    app: ksdiag
  ports:
    - name: http
      port: 80
      targetPort: http
