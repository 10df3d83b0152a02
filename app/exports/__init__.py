"""Taking bots and games out of xenogym: ONNX files, and Minari datasets."""

from xenogym.exports.datasets import dataset_from_agent, dataset_from_replays
from xenogym.exports.onnx_agent import OnnxAgent
from xenogym.exports.onnx_export import OnnxExport, export_onnx
from xenogym.exports.reading import InputReader

__all__ = [
    "InputReader",
    "OnnxAgent",
    "OnnxExport",
    "dataset_from_agent",
    "dataset_from_replays",
    "export_onnx",
]
