"""NVIDIA's Parakeet, a FastConformer transducer, run in 8 bits on ONNX Runtime."""
