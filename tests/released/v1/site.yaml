cameras: {door: videos/a.mp4}
models: {objects: detector}
rules:
  - {name: seen, object: square}
storage: {folder: events, keep_days: 1000000}
web: {port: 0}
