// Attention with one head of one position, without ever storing the scores.
//
// A row of the source has the queries, then the keys, then the values. Each thread keeps QUERIES queries and their
// sums, while the keys and values pass through workgroup memory 32 at a time. The weights hold the rotary
// frequencies, in turns: for each four channels of the keys, those of two pairs by column and by row.

#if IS_ALIGNED
alias Value = vec4f;
#else
alias Value = f32;
#end

const NO_SCORE = -1e30;
// A sum is scaled down only when a score passes the one that it is measured from by this much, which is seldom.
const HEADROOM = 8.0;

var<workgroup> keys: array<array<array<vec4f, KEY_VECTORS>, 4>, 8>;
var<workgroup> values: array<array<array<vec4f, VALUE_VECTORS>, 4>, 8>;

// Four of the `size` channels that begin at `start`, with zeros after the last.
fn fetch(start: u32, vector: u32, size: u32) -> vec4f {
    #if IS_ALIGNED
    return source[start / 4u + vector];
    #else
    var four = vec4f();
    #for c in 4
    if vector * 4u + $cu < size {
        four[$c] = source[start + vector * 4u + $cu];
    }
    #end
    return four;
    #end
}

fn put(start: u32, vector: u32, size: u32, four: vec4f) {
    #if IS_ALIGNED
    output[start / 4u + vector] = four;
    #else
    #for c in 4
    if vector * 4u + $cu < size {
        output[start + vector * 4u + $cu] = four[$c];
    }
    #end
    #end
}

fn place_of(point: u32) -> vec2f {
    return vec2f(f32(point % layer.width), f32(point / layer.width));
}

fn rotated(four: vec4f, place: vec2f, frequencies: vec4f) -> vec4f {
    let turns = vec2f(dot(place, frequencies.xy), dot(place, frequencies.zw));
    // Sines are exact only near 0.
    let angles = (turns - round(turns)) * 6.2831853;
    return four * cos(angles).xxyy + vec4f(-four.y, four.x, -four.w, four.z) * sin(angles).xxyy;
}

fn add_dot(a: vec4f, b: vec4f, sum: f32) -> f32 {
    return fma(a.w, b.w, fma(a.z, b.z, fma(a.y, b.y, fma(a.x, b.x, sum))));
}

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let points = layer.width * layer.height;
    let first_row = group.y * points;
    let head = group.z;
    let key_head = head / SHARING;

    #for q in QUERIES
    let point_$q = (group.x * QUERIES + $qu) * 64u + thread;
    let start_$q = (first_row + min(point_$q, points - 1u)) * layer.source_stride + head * KEY_SIZE;
    #for v in KEY_VECTORS
    let query_$q_$v = 1.442695 * inverseSqrt(f32(KEY_SIZE))
        * rotated(fetch(start_$q, $vu, KEY_SIZE), place_of(point_$q), floats(key_head * KEY_VECTORS + $vu));
    #end
    var level_$q = f32(NO_SCORE);
    var total_$q = 0.0;
    #for v in VALUE_VECTORS
    var sum_$q_$v = vec4f();
    #end
    #end

    for (var first = 0u; first < points; first += 32u) {
        // Two threads fetch each key and its value.
        let slot = thread / 2u;
        let point = min(first + slot, points - 1u);
        let start = (first_row + point) * layer.source_stride;
        #for i in KEY_FETCHES
        let key_at_$i = min($iu * 2u + thread % 2u, KEY_VECTORS - 1u);
        let key_$i = fetch(start + KEYS_START + key_head * KEY_SIZE, key_at_$i, KEY_SIZE);
        #end
        #for i in VALUE_FETCHES
        let value_at_$i = min($iu * 2u + thread % 2u, VALUE_VECTORS - 1u);
        let value_$i = fetch(start + VALUES_START + key_head * VALUE_SIZE, value_at_$i, VALUE_SIZE);
        #end
        workgroupBarrier();
        #for i in KEY_FETCHES
        keys[slot / 4u][slot % 4u][key_at_$i] =
            rotated(key_$i, place_of(point), floats(key_head * KEY_VECTORS + key_at_$i));
        #end
        #for i in VALUE_FETCHES
        values[slot / 4u][slot % 4u][value_at_$i] = value_$i;
        #end
        workgroupBarrier();

        let fours = min(8u, (points - first + 3u) / 4u);
        for (var four = 0u; four < fours; four++) {
            let is_beyond = vec4u(0u, 1u, 2u, 3u) + first + four * 4u >= vec4u(points);
            #for q in QUERIES
            var scores_$q = select(vec4f(), vec4f(NO_SCORE), is_beyond);
            #end
            #for v in KEY_VECTORS
            #for k in 4
            let key_$k_$v = keys[four][$k][$v];
            #for q in QUERIES
            scores_$q[$k] = add_dot(query_$q_$v, key_$k_$v, scores_$q[$k]);
            #end
            #end
            #end
            #for q in QUERIES
            let highest_$q = max(max(scores_$q.x, scores_$q.y), max(scores_$q.z, scores_$q.w));
            if highest_$q > level_$q + HEADROOM {
                let fade = exp2(max(level_$q - highest_$q, -100.0));
                level_$q = highest_$q;
                total_$q *= fade;
                #for v in VALUE_VECTORS
                sum_$q_$v *= fade;
                #end
            }
            let shares_$q = exp2(max(scores_$q - level_$q, vec4f(-100.0)));
            total_$q += dot(shares_$q, vec4f(1.0));
            #end
            #for k in 4
            #for v in VALUE_VECTORS
            let value_$k_$v = values[four][$k][$v];
            #for q in QUERIES
            sum_$q_$v = fma(vec4f(shares_$q[$k]), value_$k_$v, sum_$q_$v);
            #end
            #end
            #end
        }
    }

    #for q in QUERIES
    if point_$q < points {
        let start = (first_row + point_$q) * layer.output_stride;
        #for v in VALUE_VECTORS
        put(start + head * VALUE_SIZE, $vu, VALUE_SIZE, sum_$q_$v / total_$q);
        #end
        let padding = layer.output_stride - HEADS * VALUE_SIZE;
        for (var vector = 0u; head == 0u && vector * 4u < padding; vector++) {
            put(start + HEADS * VALUE_SIZE, vector, padding, vec4f());
        }
    }
    #end
}
