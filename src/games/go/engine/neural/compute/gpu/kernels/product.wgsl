// A matrix product, with the norm before it and the residual sum or SwiGLU after it.
//
// A workgroup makes 64 columns of 16 × ROWS rows, and each thread 8 columns of ROWS rows. They pass 16 inputs at a
// time through workgroup memory, and fetch the next 16 meanwhile. With HALF those 16 are multiplied in f16, and
// their sum is added up in f32. A column of weights has the length 1, so its products are no larger than the row.

alias Value = vec4f;

var<workgroup> values: array<array<array<Operand, 4>, 16>, ROWS>;
var<workgroup> columns: array<array<array<Operand, 8>, 2>, 16>;

@compute @workgroup_size(8, 16)
fn main(
    @builtin(workgroup_id) group: vec3u,
    @builtin(num_workgroups) groups: vec3u,
    @builtin(local_invocation_id) local: vec3u,
    @builtin(local_invocation_index) thread: u32,
) {
    let depth = layer.source_stride / 16u;
    let term = group.z;
    let first_row = group.y * 16u * ROWS;
    let first_panel = (term * groups.x + group.x) * 4u;

    // What this thread fetches: a quarter of the 16 inputs of a few rows, and two inputs' weights for four columns.
    let quarter = thread % 4u;
    let line = thread / 4u;
    #for i in FETCHES
    let row_$i = min(first_row + $iu * 32u + line, layer.rows - 1u);
    let start_$i = (row_$i * layer.terms + term) * depth * 4u + quarter;
    let factor_$i = factor_of(row_$i);
    var ahead_$i = source[start_$i];
    #end
    let pair = thread / 16u;
    let quad = thread % 16u;
    let start = (first_panel + quad / 4u) * depth * 32u + pair * 4u + quarter;
    var packed = weights[start];

    #for r in ROWS
    var left_$r = vec4f();
    var right_$r = vec4f();
    #end
    for (var at = 0u; at < depth; at++) {
        if layer.activation != NO_NORM {
            let scale = norm[at * 4u + quarter];
            let bias = norm[(depth + at) * 4u + quarter];
            #for i in FETCHES
            ahead_$i = activate(ahead_$i * factor_$i * scale + bias);
            #end
        }
        #for i in FETCHES
        values[$iu * 2u + line / 16u][line % 16u][quarter] = Operand(ahead_$i);
        #end
        #for c in 4
        let both_$c = unpack2x16snorm(packed[$c]);
        #end
        columns[pair][quad / 8u][quad % 8u] = Operand(vec4f(both_0.x, both_1.x, both_2.x, both_3.x));
        columns[pair + 8u][quad / 8u][quad % 8u] = Operand(vec4f(both_0.y, both_1.y, both_2.y, both_3.y));
        workgroupBarrier();

        let next = min(at + 1u, depth - 1u);
        #for i in FETCHES
        ahead_$i = source[start_$i + next * 4u];
        #end
        packed = weights[start + next * 32u];

        #for r in ROWS
        #if HALF
        var left_part_$r = Operand();
        var right_part_$r = Operand();
        #else
        var left_part_$r = left_$r;
        var right_part_$r = right_$r;
        #end
        #end
        #for q in 4
        #for r in ROWS
        let value_$q_$r = values[$r][local.y][$q];
        #end
        #for c in 4
        {
            let left = columns[$q * 4 + $c][0][local.x];
            let right = columns[$q * 4 + $c][1][local.x];
            #for r in ROWS
            left_part_$r = fma(Operand(value_$q_$r[$c]), left, left_part_$r);
            right_part_$r = fma(Operand(value_$q_$r[$c]), right, right_part_$r);
            #end
        }
        #end
        #end
        #for r in ROWS
        #if HALF
        left_$r += vec4f(left_part_$r);
        right_$r += vec4f(right_part_$r);
        #else
        left_$r = left_part_$r;
        right_$r = right_part_$r;
        #end
        #end
        workgroupBarrier();
    }

    let left_scale = floats(layer.second_table + first_panel * 4u + local.x) * 32767.0;
    let right_scale = floats(layer.second_table + first_panel * 4u + local.x + 8u) * 32767.0;
    #for r in ROWS
    give(first_row + $ru * 16u + local.y, group, local.x, left_$r * left_scale, right_$r * right_scale);
    #end
}

// For SwiGLU the left half of a workgroup's columns are hidden values, and the right half their gates.
fn give(row: u32, group: vec3u, column: u32, left: vec4f, right: vec4f) {
    if row >= layer.rows {
        return;
    }
    let stride = layer.output_stride / 4u;
    let start = (row * layer.terms + group.z) * stride;
    if layer.ending == SWIGLU {
        if group.x * 8u + column < stride {
            output[start + group.x * 8u + column] = silu(left) * right;
        }
        return;
    }
    let at = group.x * 16u + column;
    if at < stride {
        finish(start + at, left);
    }
    if at + 8u < stride {
        finish(start + at + 8u, right);
    }
}
