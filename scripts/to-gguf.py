"""Converts a SmolLM2, SmolLM3 or Granite 3 folder to GGUF: to-gguf.py FOLDER OUTPUT [Q8_0 | Q4_0].

llama.cpp's own converter does this for any model, but needs PyTorch.
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
from safetensors.numpy import load_file

PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe", "granite": "refact"}


def add_architecture(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def type_of(added: dict) -> gguf.TokenType:
    is_control = added["special"] or added["content"].startswith("<|")
    return gguf.TokenType.CONTROL if is_control else gguf.TokenType.USER_DEFINED


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    types = {token["content"]: type_of(token) for token in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def interleave(weights: np.ndarray, heads: int) -> np.ndarray:
    """llama.cpp rotates neighbouring rows of a head, where Transformers rotates its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_tensors(writer: gguf.GGUFWriter, folder: Path, config: dict, precision: str) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, stored in (item for shard in sorted(folder.glob("*.safetensors")) for item in load_file(shard).items()):
        weights = stored.astype(np.float32)
        if name.endswith("q_proj.weight"):
            weights = interleave(weights, config["num_attention_heads"])
        if name.endswith("k_proj.weight"):
            weights = interleave(weights, config["num_key_value_heads"])
        # The embeddings are the output layer too, which suffers most from rounding.
        kind = gguf.GGMLQuantizationType["F32" if weights.ndim == 1 else "Q8_0" if "embed" in name else precision]
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), gguf.quantize(weights, kind), raw_dtype=kind)


def main(folder: Path, output: Path, precision: str = "Q8_0") -> None:
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output, config["model_type"])
    add_architecture(writer, config)
    add_tokenizer(writer, folder, config)
    add_tensors(writer, folder, config, precision)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
