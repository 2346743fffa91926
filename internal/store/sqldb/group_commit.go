package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"runtime"
)

// maxGroupSize limits the writes in one transaction, and so the latency of the first.
const maxGroupSize = 128

// A commitBatcher implements group commit: writes of type W that arrive while the database is busy share one transaction.
type commitBatcher[W any] struct {
	// runTransaction commits writes atomically. failedIndex is the write that caused err, or -1 if that is unknown.
	runTransaction func([]W) (failedIndex int, err error)

	transactionSlots chan struct{} // semaphore with one element for each running transaction
	leaderSlot       chan struct{} // has an element while a caller forms the next group
	pendingWrites    chan pendingWrite[W]
	closeSignal      chan struct{}
}

type pendingWrite[W any] struct {
	write  W
	result chan error
}

func newCommitBatcher[W any](maxConcurrency int, transact func([]W) (int, error)) *commitBatcher[W] {
	return &commitBatcher[W]{transact, make(chan struct{}, maxConcurrency), make(chan struct{}, 1), make(chan pendingWrite[W]), make(chan struct{})}
}

// submitAndWait returns the result of write. It either forms and commits a group itself, or joins another caller's group.
func (b *commitBatcher[W]) submitAndWait(ctx context.Context, write W) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	pending := pendingWrite[W]{write, make(chan error, 1)}
	select {
	case b.pendingWrites <- pending:
	case b.leaderSlot <- struct{}{}:
		group, err := b.acquireSlotAndCollectGroup(ctx, pending)
		<-b.leaderSlot
		if err != nil {
			return err
		}
		b.commitGroup(group)
		<-b.transactionSlots
	case <-ctx.Done():
		return ctx.Err()
	}
	return <-pending.result
}

// acquireSlotAndCollectGroup waits for a transaction slot, and returns first with the writes that are waiting by then.
func (b *commitBatcher[W]) acquireSlotAndCollectGroup(ctx context.Context, first pendingWrite[W]) ([]pendingWrite[W], error) {
	select {
	case b.transactionSlots <- struct{}{}:
	case <-b.closeSignal:
		return nil, sql.ErrConnDone
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	runtime.Gosched() // on a busy node, the goroutines that are ready to run join the group
	group := []pendingWrite[W]{first}
	for len(group) < maxGroupSize {
		select {
		case pending := <-b.pendingWrites:
			group = append(group, pending)
		default:
			return group, nil
		}
	}
	return group, nil
}

// commitGroup sends each write its own result. If one fails, it retries the writes before it, then that write
// alone, then the rest. Failures are rare, and savepoints would copy every page that any write modifies.
func (b *commitBatcher[W]) commitGroup(group []pendingWrite[W]) {
	if len(group) == 0 {
		return
	}
	failedIndex, err := b.tryTransaction(group)
	if failedIndex >= 0 && len(group) > 1 {
		b.commitGroup(group[:failedIndex])
		b.commitGroup(group[failedIndex : failedIndex+1])
		b.commitGroup(group[failedIndex+1:])
		return
	}
	for _, pending := range group {
		pending.result <- err
	}
}

func (b *commitBatcher[W]) tryTransaction(group []pendingWrite[W]) (failedIndex int, err error) {
	defer func() {
		if recover() != nil { // otherwise the other writers block forever; the panic value may contain a secret
			failedIndex, err = -1, errors.New("a write to the database panicked")
		}
	}()
	writes := make([]W, len(group))
	for i, pending := range group {
		writes[i] = pending.write
	}
	return b.runTransaction(writes)
}

// close refuses further writes, and waits for the running transactions.
func (b *commitBatcher[W]) close() {
	close(b.closeSignal)
	for range cap(b.transactionSlots) {
		b.transactionSlots <- struct{}{}
	}
}
