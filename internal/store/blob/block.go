// Package blob encodes what the store keeps in binary columns: compressed blocks, and edits between similar texts.
//
// A block holds a list of byte strings, its parts. Its layout is one format byte; the compressed
// lengths and then contents of the parts; and a CRC-32C of everything before it.
package blob

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"
)

const (
	s2Format      = 's'
	zstdFormat    = 'z'
	maxBlockBytes = 256 << 20
	// minSeparateFrameBytes is the size from which a part starts a new compression frame.
	minSeparateFrameBytes = 16 << 10
)

// ErrCorrupt is wrapped by every decoding error.
var ErrCorrupt = errors.New("the stored game is damaged")

// A Compressor appends its format byte and the compressed form of plain to output.
// frameOffsets are the offsets in plain at which a different kind of content begins.
type Compressor func(output, plain []byte, frameOffsets []int) []byte

// CompressFast is the Compressor for every commit. It writes Snappy, the subset of S2 that other libraries read.
func CompressFast(output, plain []byte, _ []int) []byte {
	output = slices.Grow(append(output, s2Format), s2.MaxEncodedLen(len(plain)))
	return output[:len(output)+len(s2.EncodeSnappy(output[len(output):cap(output)], plain))]
}

// CompressBest is the Compressor for background compaction. It writes one zstd frame for each
// range between frameOffsets, so that each range has its own entropy tables.
func CompressBest(output, plain []byte, frameOffsets []int) []byte {
	output = append(output, zstdFormat)
	start := 0
	for _, end := range append(frameOffsets, len(plain)) {
		output = zstdEncoder.EncodeAll(plain[start:end], output)
		start = end
	}
	return output
}

var (
	zstdEncoder     = must(zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBetterCompression), zstd.WithWindowSize(1<<20), zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false)))
	zstdDecoder     = must(zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxBlockBytes)))
	castagnoliTable = crc32.MakeTable(crc32.Castagnoli)
	bufferPool      = sync.Pool{New: func() any { return new(blockBuffers) }}
)

type blockBuffers struct{ uncompressed, block []byte }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// EncodeBlock returns parts as one compressed, checksummed block.
func EncodeBlock(compress Compressor, parts ...[]byte) []byte {
	buffers := bufferPool.Get().(*blockBuffers)
	defer bufferPool.Put(buffers)
	buffers.uncompressed = buffers.uncompressed[:0]
	for _, part := range parts {
		buffers.uncompressed = binary.AppendUvarint(buffers.uncompressed, uint64(len(part)))
	}
	var frameOffsets []int
	for _, part := range parts {
		if len(part) >= minSeparateFrameBytes {
			frameOffsets = append(frameOffsets, len(buffers.uncompressed))
		}
		buffers.uncompressed = append(buffers.uncompressed, part...)
	}
	buffers.block = compress(buffers.block[:0], buffers.uncompressed, frameOffsets)
	buffers.block = binary.BigEndian.AppendUint32(buffers.block, crc32.Checksum(buffers.block, castagnoliTable))
	return bytes.Clone(buffers.block)
}

// DecodeBlock returns the parts of block, which must have partCount of them. An empty part is nil.
func DecodeBlock(block []byte, partCount int) ([][]byte, error) {
	return new(blockBuffers).decode(block, partCount)
}

// VisitBlock is DecodeBlock with a pooled buffer: parts is valid only until visit returns.
func VisitBlock(block []byte, partCount int, visit func(parts [][]byte) error) error {
	buffers := bufferPool.Get().(*blockBuffers)
	defer bufferPool.Put(buffers)
	parts, err := buffers.decode(block, partCount)
	if err != nil {
		return err
	}
	return visit(parts)
}

// decode returns parts that point into b.plain.
func (b *blockBuffers) decode(block []byte, partCount int) (_ [][]byte, err error) {
	b.uncompressed, err = decompress(b.uncompressed, block)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCorrupt, err)
	}
	parts, isValid := splitParts(b.uncompressed, partCount)
	if !isValid {
		return nil, fmt.Errorf("%w: a block does not have the expected %d parts", ErrCorrupt, partCount)
	}
	return parts, nil
}

func decompress(buffer, block []byte) ([]byte, error) {
	end := len(block) - crc32.Size
	switch {
	case end < 1 || binary.BigEndian.Uint32(block[end:]) != crc32.Checksum(block[:end], castagnoliTable):
		return nil, errors.New("a block fails its checksum")
	case block[0] == s2Format:
		return s2.Decode(buffer[:cap(buffer)], block[1:end])
	default:
		return zstdDecoder.DecodeAll(block[1:end], buffer[:0])
	}
}

// splitParts parses plain as partCount lengths followed by exactly the bytes of those parts.
func splitParts(plain []byte, partCount int) (parts [][]byte, isValid bool) {
	reader := bytes.NewBuffer(plain)
	var lengths []uint64
	for len(lengths) < partCount {
		length, err := binary.ReadUvarint(reader)
		if err != nil {
			return nil, false
		}
		lengths = append(lengths, length)
	}
	parts = make([][]byte, len(lengths))
	for i, length := range lengths {
		if length > uint64(reader.Len()) {
			return nil, false
		}
		if length > 0 {
			parts[i] = slices.Clip(reader.Next(int(length)))
		}
	}
	return parts, len(parts) == partCount && reader.Len() == 0
}
