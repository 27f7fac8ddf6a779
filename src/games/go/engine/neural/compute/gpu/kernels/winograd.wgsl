// The two ends of a 3×3 convolution, by the formulas of `cpu/winograd.rs`. The product between them has a row for
// each tile, which holds the channels of each of the 36 terms in turn. A thread takes one channel of one tile.

alias Value = f32;

const A = 2.0 / 3.0;
const B = 1.5;

fn transform_input(d0: f32, d1: f32, d2: f32, d3: f32, d4: f32, d5: f32) -> array<f32, 6> {
    let even_a = d4 - B * B * d2;
    let odd_a = A * (d3 - B * B * d1);
    let even_b = d4 - A * A * d2;
    let odd_b = B * (d3 - A * A * d1);
    let both = A * A + B * B;
    return array(
        d0 + d4 - both * d2,
        even_a + odd_a,
        even_a - odd_a,
        even_b + odd_b,
        even_b - odd_b,
        d1 + d5 - both * d3,
    );
}

fn transform_output(m0: f32, m1: f32, m2: f32, m3: f32, m4: f32, m5: f32) -> vec4f {
    return vec4f(
        m0 + (m1 + m2) + (m3 + m4),
        A * (m1 - m2) + B * (m3 - m4),
        A * A * (m1 + m2) + B * B * (m3 + m4),
        A * A * A * (m1 - m2) + B * B * B * (m3 - m4) + m5,
    );
}

@compute @workgroup_size(32, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let channel = id.x;
    let stride = layer.output_stride;
    if channel >= stride || id.y >= layer.rows {
        return;
    }
    let across = (layer.width + 3u) / 4u;
    let tiles = across * ((layer.height + 3u) / 4u);
    let first_row = id.y / tiles * layer.width * layer.height;
    let left = id.y % across * 4u;
    let top = id.y % tiles / across * 4u;
    let terms = id.y * 36u * stride + channel;

    #if IS_INPUT
    // All are fetched before any is used. A point beyond the board stands in for itself with the last one.
    #for y in 6
    #for x in 6
    let row_$y$x = first_row + min(top + $yu - 1u, layer.height - 1u) * layer.width
        + min(left + $xu - 1u, layer.width - 1u);
    var point_$y$x = source[row_$y$x * stride + channel];
    #end
    #end
    let scale = norm[channel];
    let bias = norm[stride + channel];
    #for y in 6
    #for x in 6
    if top + $yu - 1u >= layer.height || left + $xu - 1u >= layer.width {
        point_$y$x = 0.0;
    } else if layer.activation != NO_NORM {
        point_$y$x = activate(point_$y$x * factor_of(row_$y$x) * scale + bias);
    }
    #end
    let line_$y = transform_input(point_$y0, point_$y1, point_$y2, point_$y3, point_$y4, point_$y5);
    #end
    #for x in 6
    let column_$x = transform_input(line_0[$x], line_1[$x], line_2[$x], line_3[$x], line_4[$x], line_5[$x]);
    #for y in 6
    output[terms + ($yu * 6u + $xu) * stride] = column_$x[$y];
    #end
    #end

    #else
    #for y in 6
    #for x in 6
    let term_$y$x = source[terms + ($yu * 6u + $xu) * stride];
    #end
    let line_$y = transform_output(term_$y0, term_$y1, term_$y2, term_$y3, term_$y4, term_$y5);
    #end
    #for x in 4
    let column_$x = transform_output(line_0[$x], line_1[$x], line_2[$x], line_3[$x], line_4[$x], line_5[$x]);
    #for y in 4
    if top + $yu < layer.height && left + $xu < layer.width {
        finish((first_row + (top + $yu) * layer.width + left + $xu) * stride + channel, column_$x[$y]);
    }
    #end
    #end
    #end
}
