// What every kernel starts with. Each names its own `Value`: one channel, or four.
//
// A buffer has a row for each point of each position in the batch, and a row is filled up with zeros to a multiple
// of 16 channels. In a batch that is not full, a kernel may also work on the stale rows after the last position.

#if HALF
enable f16;
alias Operand = vec4<f16>;
#else
alias Operand = vec4f;
#end

// As in `layer.rs`, which tells what the fields mean.
struct Layer {
    width: u32,
    height: u32,
    rows: u32,
    channels: u32,
    source_stride: u32,
    output_stride: u32,
    activation: u32,
    rows_per_factor: u32,
    ending: u32,
    terms: u32,
    second_table: u32,
    epsilon: f32,
}

const NO_NORM = 0u;
const RELU = 2u;
const MISH = 3u;
const SILU = 4u;

const ADD = 1u;
const SWIGLU = 2u;
const QUADRATIC = 3u;

@group(0) @binding(0) var<uniform> layer: Layer;
@group(0) @binding(1) var<storage> source: array<Value>;
// The scales of the source's norm, and then its biases.
@group(0) @binding(2) var<storage> norm: array<Value>;
// A number for each row: the factor of an RMS norm, or the first layer's features.
@group(0) @binding(3) var<storage> numbers: array<f32>;
@group(0) @binding(4) var<storage> weights: array<vec4u>;
@group(0) @binding(5) var<storage, read_write> output: array<Value>;

fn floats(at: u32) -> vec4f {
    return bitcast<vec4f>(weights[at]);
}

fn silu(x: Value) -> Value {
    return x / (exp(min(-x, Value(60.0))) + 1.0);
}

fn activate(x: Value) -> Value {
    if layer.activation == RELU {
        // `max` would hide an overflow, by turning what is not a number into 0.
        return select(x, Value(0.0), x < Value(0.0));
    } else if layer.activation == MISH {
        let e = exp(min(x, Value(20.0)));
        let n = e * (e + 2.0);
        return x * (n / (n + 2.0));
    } else if layer.activation == SILU {
        return silu(x);
    }
    return x;
}

fn factor_of(row: u32) -> f32 {
    if layer.rows_per_factor == 0u {
        return 1.0;
    }
    return numbers[row / layer.rows_per_factor];
}

// A value of the source after its norm and activation. `stride` is that of the source, in values.
fn normalised(row: u32, column: u32, stride: u32) -> Value {
    let value = source[row * stride + column];
    if layer.activation == NO_NORM {
        return value;
    }
    return activate(value * factor_of(row) * norm[column] + norm[stride + column]);
}

fn finish(at: u32, value: Value) {
    if layer.ending == ADD {
        output[at] += value;
    } else {
        output[at] = value;
    }
}
